package function

import (
	"slices"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var (
	createMapping = c.API("lambda CreateEventSourceMapping")
	fromQueue     = reads("an SQS queue", "sqs")
	fromFIFO      = c.Holds("it reads a FIFO queue", func(p c.Pass, _ eval.Value) eval.Truth { return p.NamesFIFO(p.Owner.Get("EventSourceArn")) })
)

var _ = c.Add(&Family, "event-source-invalid", report.Error, eventSourceTables...)

var eventSourceTables = []c.Table{
	{Service: "Lambda", Noun: "event source mapping", Types: []string{stack.EventSourceMappingType}, Rows: eventSourceMappingRows},
}

func eventSourceMappingRows() []*c.Row {
	return []*c.Row{
		{Name: "source", Source: c.Preflight, In: "EventSourceArn", Check: pollable, Says: "The source is a queue, a stream, a broker, or a Kafka or DocumentDB cluster"},
		{Name: "position-missing", Source: createMapping, CfnLint: []string{"E3633"}, When: c.When(reads("a stream", "kinesis", "dynamodb")),
			Needs: []string{"StartingPosition"}, Help: "add StartingPosition: TRIM_HORIZON for the oldest record, or LATEST"},
		{Name: "position-unwanted", Source: c.Preflight, CfnLint: []string{"E3634"}, When: c.When(reads("a queue", "sqs", "mq")),
			Forbids: []string{"StartingPosition", "StartingPositionTimestamp"}},
		{Name: "position-dynamodb", Source: createMapping, When: c.When(reads("a DynamoDB stream", "dynamodb")), Key: "StartingPosition",
			Refuses: []string{"AT_TIMESTAMP"}, Help: "write TRIM_HORIZON or LATEST"},
		{Name: "timestamp-unwanted", Source: c.Preflight, When: c.When(c.Is("StartingPosition", "LATEST", "TRIM_HORIZON")),
			Forbids: []string{"StartingPositionTimestamp"}, Help: "remove it, or set StartingPosition to AT_TIMESTAMP"},
		{Name: "timestamp-missing", Source: createMapping, When: c.When(c.Is("StartingPosition", "AT_TIMESTAMP"), reads("a Kinesis stream", "kinesis")),
			Needs: []string{"StartingPositionTimestamp"}},
		{Name: "batch-window", Source: c.Preflight, In: "BatchSize", When: c.When(fromQueue), Check: batchWindow,
			Says: "A batch of more than 10 messages from SQS needs a window of 1 second or more"},
		{Name: "fifo-batch", Source: c.Preflight, CfnLint: []string{"E3705"}, When: c.When(fromFIFO), Key: "BatchSize", Range: c.AtMost(smallBatch)},
		{Name: "fifo-window", Source: c.Preflight, When: c.When(fromFIFO), Key: "MaximumBatchingWindowInSeconds", Range: c.AtMost(0),
			Help: "remove it: a FIFO queue has no batching window"},
		{Name: "visibility", Source: c.CfnLint("E3505"), In: "EventSourceArn", Check: visibility,
			Says: "A queue's `VisibilityTimeout` (by default 30) is at least the function's `Timeout` (by default 3)"},
		{Name: "stream-settings", Source: c.Preflight, When: c.When(fromQueue), Forbids: []string{
			"MaximumRetryAttempts", "MaximumRecordAgeInSeconds", "DestinationConfig/OnFailure/Destination", "ParallelizationFactor", "TumblingWindowInSeconds",
		}, Help: forStreams},
		{Name: "bisecting", Source: c.Preflight, When: c.When(fromQueue), Key: "BisectBatchOnFunctionError", Refuses: []string{"true"}, Help: forStreams},
		{Name: "scaling-source", Source: c.Preflight, When: c.When(reads("no SQS queue", "kinesis", "dynamodb", "kafka", "mq", "rds")),
			Forbids: []string{"ScalingConfig/MaximumConcurrency"}},
		{Name: "scaling-pollers", Source: c.Preflight, When: c.When(c.Set("ProvisionedPollerConfig")), Forbids: []string{"ScalingConfig/MaximumConcurrency"},
			Help: "keep either ScalingConfig or ProvisionedPollerConfig"},
		{Name: "pollers-source", Source: c.Preflight, When: c.When(reads("neither SQS nor Kafka", "kinesis", "dynamodb", "mq", "rds")),
			Forbids: []string{"ProvisionedPollerConfig"}},
		{Name: "pollers-order", Source: c.Preflight, In: "ProvisionedPollerConfig", Ascending: []string{"MinimumPollers", "MaximumPollers"}},
		{Name: "record-age", Source: c.Preflight, In: "MaximumRecordAgeInSeconds", Check: recordAge, Says: "`MaximumRecordAgeInSeconds` is -1, or at least 60"},
		{Name: "filter-count", Source: c.Preflight, In: "FilterCriteria", Key: "Filters", Count: c.AtMost(10), Help: "merge the patterns into 10 or fewer"},
		{Name: "topics", Source: c.Preflight, When: c.When(reads("Kafka", "kafka")), Needs: []string{"Topics"}},
		{Name: "credentials", Source: c.Preflight, When: c.When(reads("Amazon MQ or DocumentDB", "mq", "rds")), Check: basicAuth,
			Says: "Amazon MQ and DocumentDB need a `BASIC_AUTH` secret"},
		{Name: "failures", Source: c.Preflight, In: "DestinationConfig/OnFailure/Destination",
			Check: destination("failed batches", "a queue, a topic, a bucket or a Kafka topic", "sqs", "sns", "s3", "kafka"),
			Says:  "Failed batches go to a standard queue or topic, a bucket or a Kafka topic"},
	}
}

const forStreams = "remove it: it is for streams, and a queue's RedrivePolicy decides about failed messages"

// smallBatch is the most messages that one call to SQS receives.
const smallBatch = 10

// reads holds of a mapping whose source is surely of one of some services, as an ARN names them.
func reads(noun string, services ...string) c.Condition {
	return c.Holds("it reads "+noun, func(p c.Pass, _ eval.Value) eval.Truth {
		if service := sourceService(p); service != "" {
			return eval.Is(slices.Contains(services, service))
		}
		return eval.Maybe
	})
}

// sourceService returns the service that a mapping reads, or "". Where the ARN does not say, the type of SAM's event does.
func sourceService(p c.Pass) string {
	if p.Owner.Get("SelfManagedEventSource").Present() {
		return "kafka"
	}
	if service := p.ServiceOf(p.Owner.Get("EventSourceArn")); service != "" {
		return service
	}
	written := p.Owner.PropertiesNode().Get("EventSourceArn")
	if !p.Owner.Generated() || written == nil || written.Parent == nil {
		return ""
	}
	switch written.Parent.Parent.Get("Type").Value() {
	case "SQS":
		return "sqs"
	case "Kinesis":
		return "kinesis"
	case "DynamoDB":
		return "dynamodb"
	case "MSK":
		return "kafka"
	}
	return ""
}

func pollable(p c.Pass, arn eval.Value) {
	if service := p.ServiceOf(arn); service != "" && !slices.Contains([]string{"sqs", "kinesis", "dynamodb", "kafka", "mq", "rds"}, service) {
		p.Refuse(arn, "reads %s, and nothing of the service %s can be polled", arn, service).
			Help("give the ARN of a queue, a stream, a broker or a cluster; other services call the function themselves")
	} else if id := p.Identify(arn.Symbolic()); service == "dynamodb" && id.Resource != nil && len(id.Rest) == 0 {
		p.Refuse(arn, "reads the table %s itself, and not its stream", id.Resource.ID).Help("write !GetAtt %s.StreamArn", id.Resource.ID)
	}
}

func batchWindow(p c.Pass, batch eval.Value) {
	if size, known := batch.Int(); known && size > smallBatch && p.NamesFIFO(p.Owner.Get("EventSourceArn")) != eval.Yes {
		if window, known := p.Owner.Get("MaximumBatchingWindowInSeconds").IntOr(0); known && window == 0 {
			p.Refuse(batch, "takes batches of %d messages with no batching window, which a batch above %d needs", size, smallBatch).
				Help("set MaximumBatchingWindowInSeconds to 1 or more, or BatchSize to %d", smallBatch)
		}
	}
}

func visibility(p c.Pass, arn eval.Value) {
	queue, _ := p.Resolve(arn, stack.QueueType)
	function := invoked(p, p.Owner.Get("FunctionName"))
	if queue == nil || function == nil {
		return
	}
	hidden, timeout := queue.Get("VisibilityTimeout"), function.Get("Timeout")
	seconds, ok1 := hidden.IntOr(30)
	runs, ok2 := timeout.IntOr(3)
	if !ok1 || !ok2 || seconds >= runs {
		return
	}
	name, at, help := "queue "+queue.ID, hidden, "set the queue's VisibilityTimeout to %d or more (AWS advises six times the Timeout), or lower the Timeout"
	if queue.Generated() {
		name, help = "the queue that SAM makes", "give SqsSubscription a queue of your own with a VisibilityTimeout of %d or more, or lower the Timeout"
	}
	if hidden.Absent() {
		at = arn
	}
	finding := p.Refuse(at, "reads %s, whose visibility timeout of %d seconds is below the %d for which %s may run", name, seconds, runs, function.ID).Help(help, runs)
	if timeout.Present() {
		finding.Note(timeout, "the function's Timeout")
	}
}

// invoked returns the template's function that a value names, itself or through an alias or a version, or nil.
func invoked(p c.Pass, name eval.Value) *stack.Resource {
	target, _ := p.Resolve(name, stack.FunctionType, stack.AliasType, stack.VersionType)
	if target.Is(stack.AliasType, stack.VersionType) {
		target, _ = p.Resolve(target.Get("FunctionName"), stack.FunctionType)
	}
	return target
}

func recordAge(p c.Pass, age eval.Value) {
	if seconds, known := age.Int(); known && seconds >= 0 && seconds < 60 {
		p.Refuse(age, "has a MaximumRecordAgeInSeconds of %d, below the minimum of 60", seconds).Help("use 60 or more, or -1 for no limit")
	}
}

func basicAuth(p c.Pass, mapping eval.Value) {
	// sam-invalid reports a SAM event without it.
	if !p.Owner.Generated() && mapping.AnyAt("SourceAccessConfigurations/*/Type", func(kind eval.Value) eval.Truth { return kind.Is("BASIC_AUTH") }) == eval.No {
		p.Refuse(p.Owner, "has no BASIC_AUTH secret to log in to its source with").
			Help("add an entry to SourceAccessConfigurations with the Type BASIC_AUTH, and a secret's ARN as its URI")
	}
}
