Resources:
  Readers:
    Type: AWS::CloudFormation::Stack
    Properties:
      TemplateURL: readers.yaml
