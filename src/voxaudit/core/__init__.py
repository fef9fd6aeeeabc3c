"""The vocabulary of an audit as frozen types, the seams as protocols, and errors. No I/O."""
