"""What makes a group a scale: gradability, poles and intensity."""
