"""Makes the C# client's messages and calls from the contract. `make proto` runs it."""
