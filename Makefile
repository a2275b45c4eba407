# Without make, as on Windows: `py tasks.py play`, `py tasks.py test` and so on.
PYTHON ?= python3

.PHONY: play test bench browsers
play test bench browsers:
	@$(PYTHON) tasks.py $@ $(ARGS)
