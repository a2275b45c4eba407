"""Analysis for the coach: choices, reasons, danger and whole games."""
