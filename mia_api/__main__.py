from mia_api.cli import main

main(prog_name="mia-api")
