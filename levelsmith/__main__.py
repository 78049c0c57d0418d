from levelsmith.cli import main

main()
