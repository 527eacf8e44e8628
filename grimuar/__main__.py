from grimuar.cli import main

main()
