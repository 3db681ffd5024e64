from checkers.cli import main

main()
