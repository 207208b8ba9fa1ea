"""What the graph's links compile to: stickers, rotations, pieces and colors."""
