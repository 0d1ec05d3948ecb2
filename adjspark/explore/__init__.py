"""Looking into a finished run: a word, two words, two runs. Nothing here starts a JVM."""
