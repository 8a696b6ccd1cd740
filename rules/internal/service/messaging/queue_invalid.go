package messaging

import (
	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var createQueue = c.API("sqs CreateQueue")

var _ = c.Add(&Family, "queue-invalid", report.Error, queueTables...)

var queueTables = []c.Table{
	{Service: "SQS", Noun: "queue", Types: []string{stack.QueueType}, Rows: queueRows},
}

func queueRows() []*c.Row {
	return []*c.Row{
		{Name: "name-characters", Source: createQueue, In: "QueueName", Check: nameCharacters, Says: "The name is made of letters, digits, `-` and `_`, but for `.fifo`"},
		{Name: "name-length", Source: createQueue, Key: "QueueName", Length: c.AtMost(80)},
		{Name: "name-suffix", Source: createQueue, CfnLint: []string{"E3501"}, In: "QueueName", Check: fifoName("FifoQueue"),
			Says: "The name, if there is one, ends in `.fifo` if and only if `FifoQueue` is true"},
		{Name: "fifo-only", Source: c.Preflight, CfnLint: []string{"E3501"}, When: standard("FifoQueue"),
			Forbids: []string{"ContentBasedDeduplication", "DeduplicationScope", "FifoThroughputLimit"}},
		{Name: "scope", Source: c.Preflight, Key: "DeduplicationScope", Words: []string{"messageGroup", "queue"}},
		{Name: "throughput", Source: c.Preflight, Key: "FifoThroughputLimit", Words: []string{"perQueue", "perMessageGroupId"}},
		{Name: "group-throughput", Source: c.Preflight, In: "FifoThroughputLimit", Check: groupThroughput,
			Says: "`FifoThroughputLimit: perMessageGroupId` needs `DeduplicationScope: messageGroup`"},
		{Name: "two-encryptions", Source: c.Preflight, When: c.When(c.Is("SqsManagedSseEnabled", "true")),
			Forbids: []string{"KmsMasterKeyId"}, Help: "remove SqsManagedSseEnabled to encrypt with the key, or else remove the key"},
		{Name: "not-json", Source: createQueue, Check: documents("RedrivePolicy", "RedriveAllowPolicy"), Says: "A policy that is written as text is JSON"},
		{Name: "redrive-keys", Source: c.Preflight, In: "RedrivePolicy", When: notEmpty, Needs: []string{"deadLetterTargetArn", "maxReceiveCount"}},
		{Name: "receive-count", Source: c.Preflight, In: "RedrivePolicy", Key: "maxReceiveCount", Range: c.Between(1, 1000)},
		{Name: "dead-letters", Source: c.Preflight, CfnLint: []string{"E3502"}, In: "RedrivePolicy/deadLetterTargetArn", Check: sameKind,
			Says: "Dead letters go to the ARN of a queue, which is FIFO if and only if this one is"},
		{Name: "permission-missing", Source: c.Preflight, In: "RedriveAllowPolicy", When: notEmpty, Needs: []string{"redrivePermission"}},
		{Name: "permission", Source: c.Preflight, In: "RedriveAllowPolicy", Key: "redrivePermission", Words: []string{"allowAll", "denyAll", "byQueue"}},
		{Name: "sources-missing", Source: c.Preflight, In: "RedriveAllowPolicy", When: byQueue, Needs: []string{"sourceQueueArns"}},
		{Name: "source-count", Source: c.Preflight, In: "RedriveAllowPolicy", When: byQueue, Key: "sourceQueueArns", Count: c.Between(1, 10)},
		{Name: "sources-unwanted", Source: c.Preflight, In: "RedriveAllowPolicy",
			When: c.When(c.Is("redrivePermission", "allowAll", "denyAll")), Forbids: []string{"sourceQueueArns"}},
	}
}

var (
	byQueue = c.When(c.Is("redrivePermission", "byQueue"))
	// notEmpty leaves out {}, which is how a policy is taken away.
	notEmpty = c.When(c.Holds("", func(_ c.Pass, policy eval.Value) eval.Truth {
		count, _ := policy.Document().Count()
		return eval.Is(count > 0)
	}))
)

func groupThroughput(p c.Pass, limit eval.Value) {
	scope := p.Owner.Get("DeduplicationScope")
	if limit.Is("perMessageGroupId") == eval.Yes && p.Owner.IsFIFO() != eval.No && (scope.Absent() || scope.Is("queue") == eval.Yes) {
		p.Refuse(limit, "limits throughput by message group, and deduplicates across the whole queue").
			Help("set DeduplicationScope to messageGroup, or FifoThroughputLimit to perQueue")
	}
}

func sameKind(p c.Pass, arn eval.Value) {
	if !deadLetterQueue(p, arn) {
		return
	}
	switch own, other := p.Owner.IsFIFO(), p.NamesFIFO(arn); {
	case own == eval.Yes && other == eval.No:
		p.Refuse(arn, "is FIFO, and sends its dead letters to a standard queue").Help("make the dead-letter queue FIFO too")
	case own == eval.No && other == eval.Yes:
		p.Refuse(arn, "is a standard queue, and sends its dead letters to a FIFO one").Help("use a standard dead-letter queue, or make both FIFO")
	}
}
