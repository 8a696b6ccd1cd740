package secrets

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const (
	secretType = "AWS::SecretsManager::Secret"
	generator  = "GenerateSecretString"
)

var _ = c.Add(&Family, "secret-invalid", report.Error, secretTables...)

var secretTables = []c.Table{
	{Service: "Secrets Manager", Noun: "secret", Types: []string{secretType}, Rows: secretRows},
	{Service: "Secrets Manager", Noun: "rotation schedule", Types: []string{"AWS::SecretsManager::RotationSchedule"}, Rows: rotationScheduleRows},
}

func secretRows() []*c.Row {
	return []*c.Row{
		{Name: "name", Source: c.Preflight, Key: "Name", Pattern: `[A-Za-z0-9/_+=.@!-]+`, Form: "made of letters, digits and /_+=.@!-"},
		{Name: "given-and-generated", Source: c.Preflight, Apart: []string{generator, "SecretString"}},
		{Name: "template-and-key", Source: c.Preflight, In: generator, Together: []string{"SecretStringTemplate", "GenerateStringKey"}},
		{Name: "template", Source: c.Preflight, In: generator + "/SecretStringTemplate", Check: templateIsMap, Says: "`SecretStringTemplate` is a JSON map"},
		{Name: "length", Source: c.Preflight, In: generator, Key: "PasswordLength", Range: c.Between(1, 4096)},
		{Name: "characters", Source: c.Preflight, In: generator, Check: leavesCharacters,
			Says: "The exclusions leave some characters to use, and one of each kind that is required"},
	}
}

func rotationScheduleRows() []*c.Row {
	return []*c.Row{
		{Name: "two-functions", Source: c.Preflight, Apart: []string{"RotationLambdaARN", "HostedRotationLambda"}},
		{Name: "no-function", Source: c.Preflight, AnyOf: []string{"RotationLambdaARN", "HostedRotationLambda"},
			When: c.When(c.Holds("its secret is one that no service manages", rotatesOwnSecret))},
		{Name: "transform", Source: c.Preflight, In: "HostedRotationLambda", Check: needsTransform,
			Says: "`HostedRotationLambda` needs an `AWS::SecretsManager` transform"},
		{Name: "days-and-expression", Source: c.Preflight, In: "RotationRules", Apart: []string{"AutomaticallyAfterDays", "ScheduleExpression"}},
		{Name: "no-interval", Source: "inferred from " + c.API("secretsmanager RotateSecret"), Severity: report.Warning, In: "RotationRules",
			AnyOf: []string{"AutomaticallyAfterDays", "ScheduleExpression"}},
		{Name: "days", Source: c.Preflight, In: "RotationRules", Key: "AutomaticallyAfterDays", Range: c.Between(1, 1000)},
	}
}

// templateIsMap quotes nothing of the template, which may hold other credentials.
func templateIsMap(p c.Pass, template eval.Value) {
	const help = `write a map with its keys and text in double quotes, as in '{"username": "app"}'`
	if template.Given() == eval.Yes && template.NotJSON() != nil || template.Document().IsList() {
		p.Refuse(template, "has a SecretStringTemplate that is no JSON map").Help(help).Secret()
	}
}

var characterKinds = []struct{ key, noun, characters string }{
	{"ExcludeLowercase", "lowercase letter", "abcdefghijklmnopqrstuvwxyz"},
	{"ExcludeUppercase", "uppercase letter", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
	{"ExcludeNumbers", "digit", "0123456789"},
	{"ExcludePunctuation", "punctuation mark", "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"},
}

func leavesCharacters(p c.Pass, settings eval.Value) {
	excluded, _ := settings.Get("ExcludeCharacters").Text()
	needsEach := settings.Get("RequireEachIncludedType").Bool(true)
	usable, required := settings.Get("IncludeSpace").Bool(false) != eval.No, 0
	for _, kind := range characterKinds {
		included := settings.Get(kind.key).Bool(false).Not()
		emptied := strings.Trim(kind.characters, excluded) == ""
		usable = usable || included != eval.No && !emptied
		if included.And(needsEach) != eval.Yes {
			continue
		}
		if required++; emptied {
			p.Refuse(settings.Get("ExcludeCharacters"), "excludes every %s, and still requires one", kind.noun).Help("add %s: true", kind.key)
			return
		}
	}
	if length, known := settings.Get("PasswordLength").Int(); known && length > 0 && length < required {
		p.Refuse(settings.Get("PasswordLength"), "has PasswordLength %d, and requires %d kinds of character", length, required).
			Help("raise PasswordLength to %d or more", required)
	} else if !usable {
		p.Refuse(settings, "excludes every character from its password").Help("remove one of the exclusions")
	}
}

// rotatesOwnSecret leaves out a secret from elsewhere, which may have its function already, and one that RDS or a
// partner rotates.
func rotatesOwnSecret(p c.Pass, schedule eval.Value) eval.Truth {
	secret, _ := p.Resolve(schedule.Get("SecretId"), secretType)
	return eval.Is(secret != nil && secret.Get("Type").Absent() && schedule.Get("ExternalSecretRotationRoleArn").Absent())
}

func needsTransform(p c.Pass, hosted eval.Value) {
	if !p.Macro && !slices.ContainsFunc(p.Transforms, func(name string) bool { return strings.HasPrefix(name, "AWS::SecretsManager-") }) {
		p.Refuse(hosted, "has HostedRotationLambda in a template without the transform that makes the function").
			Help("add AWS::SecretsManager-2024-09-16 to the template's Transform")
	}
}
