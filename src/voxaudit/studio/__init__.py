"""From scripts to sound: speak turns, check recordings."""
