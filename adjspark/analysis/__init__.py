"""From totals to results: choosing adjectives, measuring their distances, and grouping them."""
