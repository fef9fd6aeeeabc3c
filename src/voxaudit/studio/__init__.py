"""Turn scripts into audio: synthesize, record, check and mix clips, and build datasets."""
