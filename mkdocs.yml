# To make the course your own, change its name, footer, logo and colours here.
site_name: Ply by Ply
site_description: A course on how computers play games, with an opponent in every lesson.
copyright: Ply by Ply is under the MIT licence.
extra:
  logo: &logo assets/logo.svg # Put yours in docs/, and give its path from there.
  colours: # Any that site_assets/theme/styles/tokens.css names, such as paper and ink.
    light: { accent: "#185f56" }
    dark: { accent: "#7fcbb9" }

exclude_docs: /examples/

strict: true
validation:
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn
  omitted_files: warn

theme:
  name: material
  custom_dir: site_assets/theme
  font: false
  favicon: *logo
  logo: *logo
  features:
    - content.code.copy
    - navigation.footer
    - navigation.instant
    - navigation.sections
    - search.highlight
  palette:
    - media: (prefers-color-scheme)
      primary: custom
      accent: custom
      toggle: { icon: material/circle-half-full, name: Switch to the light scheme }
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/white-balance-sunny, name: Switch to the dark scheme }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Follow the system's scheme }

plugins:
  - search
  - mkdocstrings:
      enable_inventory: false
      handlers:
        python:
          paths: [.]
          options:
            allow_inspection: false # The engine is read, never run.
            extensions: [coursekit.pages.comments]
            filters: ["!^_"]
            heading_level: 3
            line_length: 1000 # Signatures wrap in CSS, so no formatter is run.
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            show_bases: false
            show_if_no_docstring: true
            show_labels: false
            show_root_heading: true
            show_signature_annotations: true
            show_source: false
  - redirects:
      redirect_maps:
        reference/board-element.md: reference/figures.md
        reference/install.md: reference/course-command.md
        reference/your-games.md: reference/board.md
  - course

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - tables
  - toc: { permalink: true, toc_depth: 3 }
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - pymdownx.tabbed: { alternate_style: true }

nav:
  - Home: index.md
  - Play:
      - Chess: play/chess.md
      - Othello: play/othello.md
      - Filler: play/filler.md
      - The ladder: play/ladder.md
  - lessons/
  - Workshop: workshop.md
  - Manual:
      - Playing:
          - reference/board.md
          - reference/formats.md
          - reference/accessibility.md
      - Doing the lessons:
          - reference/editor.md
          - reference/course-command.md
          - reference/troubleshooting.md
          - reference/glossary.md
      - Using the engine:
          - reference/engine.md
          - reference/engine-command.md
          - reference/workshop.md
          - reference/uci.md
          - reference/engine-js.md
          - reference/api.md
          - reference/benchmarks.md
      - Teaching:
          - reference/teaching.md
          - reference/authoring.md
          - reference/figures.md
          - reference/new-game.md
          - reference/hosting.md
      - Contributing:
          - reference/architecture.md
          - reference/developing.md
          - reference/storage.md
          - reference/training.md
      - Credits: credits.md
