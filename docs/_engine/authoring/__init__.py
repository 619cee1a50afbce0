"""Shapes for `embed`, and the markup of pictures, figures, guesses and games."""
