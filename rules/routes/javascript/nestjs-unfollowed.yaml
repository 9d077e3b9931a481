# yaml-language-server: $schema=../../../docs/pack.schema.json
# A table of NestJS's router module that cannot be read may give a path to any controller that has none from it.
defaults:
  languages: [javascript, typescript]
  roles: [source]
  when: package:@nestjs/common or package:@nestjs/core
  mentions: '[''"]@nestjs/(?:common|core)[''"]'

kinds:
  nestjs-table: {about: A reference to a table that the router module is given., private: true}
  nestjs-unfollowed: {about: A table or module that could not be followed., private: true}

extractors:
  - id: nestjs/router-tables
    gate: '\bRouterModule\.(?:register|forRoutes)'
    call:
      on: RouterModule
      name: [register, forRoutes]
      args: {0: {each: [{operation: {modifier: ..., args: {0: $TABLE}}}, {not: {kind: object}, as: $TABLE}]}}
    emit: {nestjs-table: '{TABLE|ref}'}

links:
  - id: nestjs/unfollowed-tables
    from: nestjs-table
    join: {as: row, kind: nestjs-row, within: '{value}', take: none}
    emit: {nestjs-unfollowed: '{value}'}

  - id: nestjs/unfollowed-modules
    from: nestjs-row
    if: module and not module|origin
    join: {as: class, kind: definition, on: {place: '{module|resolve}'}, in: repo, take: none}
    emit: {nestjs-unfollowed: '{module}'}

  - id: nestjs/unrouted-controllers
    from: nestjs-controller
    join: {as: lost, kind: nestjs-unfollowed}
    emit: {route-mount: /, target: '{router}', expected: 'true'}

tests:
  - name: router-module-made-at-run-time
    files:
      package.json: &nest '{"dependencies": {"@nestjs/common": "^11.0.0"}}'
      app.ts: |
        @Controller('cats') class Cats { @Get() list() {} }
        @Controller('dogs') class Dogs { @Get() list() {} }
        @Module({ controllers: [Cats] }) class CatsModule {}
        @Module({ controllers: [Dogs] }) class DogsModule {}
        RouterModule.register([{ path: 'pets', module: DogsModule }, ...discovered()]);
    expect: {matches: ['route:/cats[partial=true]', 'route:/pets/dogs[partial!=true]']}

  - name: router-module-with-an-unknown-module
    files:
      package.json: *nest
      app.ts: |
        @Controller('cats') class Cats { @Get() list() {} }
        export const below = (module) => RouterModule.register([{ path: 'v1', module: module }]);
    expect: {matches: ['route:/cats[partial=true]']}

  - name: router-module-with-a-named-table
    files:
      package.json: *nest
      app.ts: |
        import { Routes } from '@nestjs/core';
        @Controller('cats') class Cats { @Get() list() {} }
        @Controller('dogs') class Dogs { @Get() list() {} }
        @Module({ controllers: [Dogs] }) class DogsModule {}
        const table: Routes = [{ path: 'pets', module: DogsModule }];
        RouterModule.register(table);
    expect: {matches: ['route:/cats[partial!=true]', 'route:/pets/dogs[partial!=true]']}
