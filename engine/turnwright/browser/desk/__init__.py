"""What the GM's desk asks the engine."""
