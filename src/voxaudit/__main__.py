from voxaudit.cli import main

main()
