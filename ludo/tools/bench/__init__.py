"""Measurements of speed, strength and calibration."""
