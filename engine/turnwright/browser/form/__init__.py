"""What an order form asks the engine."""
