"""Random play without a server, beside two other card-game libraries."""
