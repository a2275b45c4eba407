"""The messages of the page, by topic, each with what it does to the model."""
