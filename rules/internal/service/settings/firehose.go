package settings

import (
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const (
	extendedS3   = "ExtendedS3DestinationConfiguration"
	partitioning = "DynamicPartitioningConfiguration/Enabled"
	conversion   = "DataFormatConversionConfiguration"
)

var deliveries = c.Table{Service: "Firehose", Noun: "stream", Types: []string{"AWS::KinesisFirehose::DeliveryStream"}, Rows: deliveryRows}

func deliveryRows() []*c.Row {
	return []*c.Row{
		{Name: "delivery-source", Source: c.Preflight, When: c.When(c.Is("DeliveryStreamType", "KinesisStreamAsSource")), Needs: []string{"KinesisStreamSourceConfiguration"}},
		{Name: "delivery-encryption", Source: c.Preflight, When: c.When(c.Is("DeliveryStreamType", "KinesisStreamAsSource", "MSKAsSource")),
			Forbids: []string{"DeliveryStreamEncryptionConfigurationInput"}, Help: "remove it, and encrypt the source instead"},
		{Name: "delivery-destinations", Source: c.Preflight, Apart: []string{
			extendedS3, "S3DestinationConfiguration", "RedshiftDestinationConfiguration", "ElasticsearchDestinationConfiguration",
			"AmazonopensearchserviceDestinationConfiguration", "HttpEndpointDestinationConfiguration", "SplunkDestinationConfiguration",
		}},
		{Name: "delivery-partition-keys", Source: c.Report("aws/aws-cdk#24044") + ", " + c.Preflight, In: extendedS3, When: c.When(c.Is(partitioning, "true")),
			Key: "Prefix", Pattern: `.*!\{partitionKey.*`, Form: "a prefix with !{partitionKeyFromQuery:…} or !{partitionKeyFromLambda:…}"},
		{Name: "delivery-extraction", Source: c.Preflight, In: extendedS3, When: c.When(c.IsNot(partitioning, "true"), c.Is("ProcessingConfiguration/Enabled", "true")),
			Key: "ProcessingConfiguration/Processors/*/Type", Refuses: []string{"MetadataExtraction"}},
		{Name: "delivery-compression", Source: c.Preflight, In: extendedS3, When: c.When(c.Is(conversion+"/Enabled", "true")), Key: "CompressionFormat", Words: []string{"UNCOMPRESSED"}},
		{Name: "delivery-conversion", Source: c.Preflight, In: extendedS3 + "/" + conversion, When: c.When(c.Is("Enabled", "true")),
			Needs: []string{"InputFormatConfiguration", "OutputFormatConfiguration", "SchemaConfiguration"}},
		{Name: "delivery-backup", Source: c.Preflight, In: extendedS3, When: c.When(c.Is("S3BackupMode", "Enabled")), Needs: []string{"S3BackupConfiguration"}},
		{Name: "delivery-log-group", Source: c.Preflight, In: extendedS3 + "/CloudWatchLoggingOptions", When: c.When(c.Is("Enabled", "true")), Needs: []string{"LogGroupName"}},
	}
}
