# English inflection for the `singular` and `plural` filters and for `table:`.
uncountable: [audio, equipment, feedback, fish, information, metadata, money, news, rice, series, sheep, species]

irregular:
  {alias: aliases, bus: buses, cache: caches, child: children, cookie: cookies, criterion: criteria, datum: data,
   index: indices, knife: knives, life: lives, man: men, matrix: matrices, medium: media, mouse: mice, movie: movies,
   person: people, quiz: quizzes, wife: wives, woman: women}

# The first ending that fits wins.
plural:
  {ay: ays, ey: eys, oy: oys, uy: uys, y: ies, sis: ses, ss: sses, tus: tuses, nus: nuses, pus: puses, s: s, x: xes,
   ch: ches, sh: shes, zz: zzes, lf: lves, hero: heroes, '': s}

singular:
  {ies: y, lyses: lysis, gnoses: gnosis, sses: ss, tuses: tus, nuses: nus, puses: pus, xes: x, ches: ch, shes: sh,
   zzes: zz, lves: lf, heroes: hero, ss: ss, sis: sis, tus: tus, onus: onus, pus: pus, s: ''}
