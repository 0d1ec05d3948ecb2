"""The tables of counts and examples that extraction fills and everything later reads."""
