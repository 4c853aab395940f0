"""One module a side panel. Each names its class `PANEL`, and is found by that."""
