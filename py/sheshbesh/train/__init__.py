"""Self-play training, and what turns its weights into the shipped files. The only home of torch and numba."""
