from turnwright.cli import main

main()
