"""What is no test and no part of the service: generators, the benchmark and bot tuning."""
