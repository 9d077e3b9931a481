# yaml-language-server: $schema=../../../docs/pack.schema.json
# `path_names` renames the `new` and `edit` segments of a resource, and of all resources in a block. The innermost one counts.
defaults:
  roles: [source]
  mentions: path_names

kinds:
  rails-path-name:
    about: The segment that stands for an action in its range.
    private: true
    attrs:
      action: '`new` or `edit`'
  rails-resource-call:
    about: A reference to a call of `resource` or `resources`.
    private: true

extractors:
  - id: rails/path-names
    files: &files ['**/routes.rb', '**/*_routes.rb', '**/routes/**/*.rb']
    call:
      name: [scope, namespace, resources, resource, with_options]
      args: {path_names: {keys: {new: '$NEW?', edit: '$EDIT?'}}}
    emit:
      - {rails-path-name: '{NEW|text}', action: new}
      - {rails-path-name: '{EDIT|text}', action: edit}

  - id: rails/resource-calls
    files: *files
    call: {name: [resources, resource]}
    emit: {rails-resource-call: '{match|ref}'}

links:
  - id: rails/renamed-forms
    from: endpoint
    where: {framework: rails, handler_name: new|edit}
    join:
      - {as: resource, kind: rails-resource-call, on: {value: '{call}'}, in: file}
      - {as: name, kind: rails-path-name, on: {action: '{handler_name}'}, in: around}
    set: {value: "{value|replace:'[^/]+$',''}{name.value}"}

  # Routes drawn `on: :new` lie below the renamed form.
  - id: rails/renamed-new-level
    from: route-scope
    if: new
    join: {as: name, kind: rails-path-name, on: {action: new}, in: around}
    set: {new: '{collection}/{name.value}'}

tests:
  - name: rails-path-names-are-inherited
    files:
      config/routes.rb: |
        Rails.application.routes.draw do
          scope path_names: { new: "neu", edit: "aendern" } do
            resources :books, only: %i[new edit], path_names: { edit: :korrigieren } do
              post :preview, on: :new
              resource :cover
            end
            get "drafts/new", to: "drafts#new"
          end
          resources :tags
        end
    expect:
      facts: {route: [/books/neu, '/books/:id/korrigieren', /books/neu/preview, '/books/:book_id/cover/korrigieren', /drafts/new, /tags/new]}
      no_facts: {route: [/books/new, '/books/:id/aendern', /books/new/preview, /drafts/neu, /tags/neu]}
