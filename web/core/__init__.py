"""The panels that every feature may open."""
