"""The frozen types of an audit, the protocols between its parts, and the errors. No I/O."""
