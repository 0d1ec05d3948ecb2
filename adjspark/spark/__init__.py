"""The only code that imports pyspark. It uses the DataFrame API alone, so it also runs over Spark Connect."""
