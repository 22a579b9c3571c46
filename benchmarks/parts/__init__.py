"""What the benchmarks are made of. None of these is run by hand: the scripts are in the folder above."""
