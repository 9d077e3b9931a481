# What an excerpt shows besides the evidence and the names in source code. Every other value becomes `…`.

# Source languages in which a bare word is a value, as it is in configuration.
bare_value_languages: [shell, powershell, html, blade, css, scss]

# The attributes of a fact that are part of its evidence.
attributes: [alias, tag, shown, scheme, domain]

# The group `key` names a value and is none.
keys:
  - '^[\s-]*(?:export\s+)?(?<key>[\w.%-]+)\s*(?:[:?+]?=[^=]|:(?:\s|$))'  # the line's own key
  - '(?:^|[{,\[(])[\s-]*["''](?<key>[^"'']+)["''](?::|\s*=[^=])'
  - '[{,]\s*(?<key>[\w.-]+)(?: =|: )'  # in an inline map
  - '^\s*\[+(?<key>[\w.:-]+)\]'  # a section
  - '(?:(?:^|[\s>])<|</)(?<key>[\w:.-]+)[\s/>]'  # an element
  - '\s(?<key>[\w:.-]+)=["'']'  # an attribute
  - '[\s"''](?<key>[A-Z][A-Z0-9_]*)=[^=\s]'  # a variable that is set
  - '[\s"''=:/](?<key>\$(?:[({]+ ?[\w.]+|[A-Z_]+))'  # a variable that is read
  - '[\s"''](?<key>--[a-z][a-z-]*|-[a-zA-Z]|-D[a-z.]+)(?:[\s="'']|$)'  # a flag
  - '(?:^|[\s"''`=(>])(?<key>(?:[a-z][a-z0-9+]*:)+)//'  # a URL's scheme

# Versions, .NET targets, small numbers and stray signs.
plain_values: '[\^~v]?\d{1,4}(?:\.(?:\d{1,6}|[x*])){1,3}(?:[-+.][a-z]+\.?\d*|\.RELEASE|\.Final|-SNAPSHOT)?|net(?:standard|coreapp)?\d{1,2}\.\d(?:-[a-z]+)?|[\^~v]?\d{1,3}|[-.*+~^!%$]{1,3}|\./?\.*'

# Words of file formats and command lines that are nobody's secret.
words:
  ['true', 'false', 'True', 'False', 'null', none, 'on', 'off', always, never, error, warn, warning, latest, workspace, catalog,
   FROM, AS, RUN, CMD, ENTRYPOINT, ENV, ARG, COPY, require, module, go, git, github.com, docker.io, ghcr.io,
   sudo, exec, export, cd, if, then, do, npx, npm, pnpm, yarn, bun, bunx, node, python, python3, uv, poetry, bundle, php, vendor, bin,
   run, build, start, dev, serve, lint, check, format, install, deploy, generate, migrate, push, apply, up, src]
