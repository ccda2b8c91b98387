"""Makes the OpenAPI document from the contract and its comments. `make proto` runs it."""
