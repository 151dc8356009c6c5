from retrogames.cli.main import main

raise SystemExit(main())
