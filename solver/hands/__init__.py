"""What moves cost a person."""
