"""The Pinnacolo engine. Of its modules only `local`, `pettingzoo` and `v1` are public."""
