from mazeway.cli import main

raise SystemExit(main())
