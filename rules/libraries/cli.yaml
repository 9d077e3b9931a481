# yaml-language-server: $schema=../../docs/pack.schema.json
# Command lines, terminals and configuration.
rules:
  - id: libraries/bubbletea
    field: stack.libraries
    value: bubbletea
    name: Bubble Tea
    url: https://github.com/charmbracelet/bubbletea
    signals:
      - go:{github.com/charmbracelet,charm.land}/bubbletea

  - id: libraries/chalk
    field: stack.libraries
    value: chalk
    name: Chalk
    url: https://github.com/chalk/chalk
    signals:
      - npm:chalk

  - id: libraries/clap
    field: stack.libraries
    value: clap
    name: clap
    url: https://github.com/clap-rs/clap
    signals:
      - cargo:clap

  - id: libraries/click
    field: stack.libraries
    value: click
    name: Click
    url: https://click.palletsprojects.com
    signals:
      - pypi:click

  - id: libraries/cobra
    field: stack.libraries
    value: cobra
    name: Cobra
    url: https://cobra.dev
    signals:
      - go:github.com/spf13/cobra

  - id: libraries/commander
    field: stack.libraries
    value: commander
    name: Commander.js
    url: https://github.com/tj/commander.js
    signals:
      - npm:commander
      - use:@commander-js/extra-typings

  - id: libraries/ink
    field: stack.libraries
    value: ink
    name: Ink
    url: https://github.com/vadimdemedes/ink
    signals:
      - npm:ink

  - id: libraries/inquirer
    field: stack.libraries
    value: inquirer
    name: Inquirer.js
    url: https://github.com/SBoudrias/Inquirer.js
    signals:
      - npm:{inquirer,@inquirer/prompts}

  - id: libraries/oclif
    field: stack.libraries
    value: oclif
    name: oclif
    url: https://oclif.io
    signals:
      - npm:@oclif/core

  - id: libraries/picocli
    field: stack.libraries
    value: picocli
    name: picocli
    url: https://picocli.info
    signals:
      - package:info.picocli:picocli
      - jvm:picocli

  - id: libraries/pydantic-settings
    field: stack.libraries
    value: pydantic-settings
    name: Pydantic Settings
    url: https://github.com/pydantic/pydantic-settings
    signals:
      - pypi:pydantic-settings

  - id: libraries/ratatui
    field: stack.libraries
    value: ratatui
    name: Ratatui
    url: https://ratatui.rs
    signals:
      - cargo:ratatui

  - id: libraries/rich
    field: stack.libraries
    value: rich
    name: Rich
    url: https://github.com/Textualize/rich
    signals:
      - pypi:rich

  - id: libraries/swift-argument-parser
    field: stack.libraries
    value: swift-argument-parser
    name: Swift Argument Parser
    url: https://github.com/apple/swift-argument-parser
    signals:
      - swift:swift-argument-parser
      - import:ArgumentParser[ecosystem=swift]

  - id: libraries/symfony-console
    field: stack.libraries
    value: symfony-console
    name: Symfony Console
    url: https://symfony.com/doc/current/components/console.html
    signals:
      - package:symfony/console
      - php:Symfony\Component\Console

  - id: libraries/thor
    field: stack.libraries
    value: thor
    name: Thor
    url: https://github.com/rails/thor
    signals:
      - gem:thor

  - id: libraries/typer
    field: stack.libraries
    value: typer
    name: Typer
    url: https://typer.tiangolo.com
    signals:
      - pypi:typer

  - id: libraries/urfave-cli
    field: stack.libraries
    value: urfave-cli
    name: urfave/cli
    url: https://cli.urfave.org
    signals:
      - go:github.com/urfave/cli

  - id: libraries/viper
    field: stack.libraries
    value: viper
    name: Viper
    url: https://github.com/spf13/viper
    signals:
      - go:github.com/spf13/viper

  - id: libraries/yargs
    field: stack.libraries
    value: yargs
    name: yargs
    url: https://yargs.js.org
    signals:
      - npm:yargs
