"""The PyScript layer. It runs on MicroPython, knows no rules, and draws what the app sends.

MicroPython has no `typing`, so modules import from it only for the type checker.
"""
