"""Both papers' experiments on a user's own words and judges: tables in, reports and plots out."""
