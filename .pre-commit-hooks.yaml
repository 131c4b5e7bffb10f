- id: allot-check
  name: allot check
  description: Finds what YARN or Spark would refuse or misread in configuration files
  language: node
  entry: allot check --no-config
  args: [.]
  pass_filenames: false
  files: (-site\.xml|-scheduler\.xml|resource-types\.xml|node-resources\.xml|spark-defaults\.conf|spark-env\.sh|workers)$
