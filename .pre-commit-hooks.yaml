- id: cxcheck
  name: cxcheck
  description: Check documents against controlled-language rules.
  entry: cxcheck --no-rewrites
  language: python
  files: '(?i)\.(txt|text|md|markdown|mdown|mkd|mdx|rst|rest|adoc|asciidoc|asc|html?|xhtml|xml|dita|ditamap|docbook|dbk|page|tex|po|docx|odt|conllu)$'
  exclude: '(^|/)(requirements[^/]*\.txt|CMakeLists\.txt|robots\.txt|pom\.xml)$'
  # One process loads the models once, and uses every core by itself.
  require_serial: true
