package settings

import (
	"strings"
	"unicode"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const (
	resolverType        = "AWS::AppSync::Resolver"
	graphQLFunctionType = "AWS::AppSync::FunctionConfiguration"
	graphQLSchemaType   = "AWS::AppSync::GraphQLSchema"
	graphQLAPIType      = "AWS::AppSync::GraphQLApi"
	graphQLSourceType   = "AWS::AppSync::DataSource"
	graphQLKeyType      = "AWS::AppSync::ApiKey"
)

var graphQL = c.Table{
	Service: "AppSync", Noun: "resolver", Types: []string{resolverType, graphQLFunctionType},
	Nouns: map[string]string{graphQLFunctionType: "function", graphQLSchemaType: "schema", graphQLAPIType: "API", graphQLSourceType: "data source", graphQLKeyType: "API key"},
	Others: []string{
		graphQLSchemaType, graphQLAPIType, graphQLKeyType, graphQLSourceType,
	}, Rows: graphQLRows,
}

func graphQLRows() []*c.Row {
	return []*c.Row{
		{Name: "resolver-runtime", Source: c.Preflight, When: c.When(c.Set("Code")), Needs: []string{"Runtime"}},
		{Name: "resolver-code", Source: c.Preflight, When: c.When(c.Set("Runtime")), AnyOf: []string{"Code", "CodeS3Location"}},
		{Name: "resolver-templates", Source: c.Preflight, When: c.When(c.Set("Code")), Forbids: []string{"RequestMappingTemplate", "ResponseMappingTemplate"}},
		{Name: "resolver-source", Source: c.Preflight, Types: []string{resolverType}, When: c.When(c.Is("Kind", "UNIT")), Needs: []string{"DataSourceName"}},
		{Name: "resolver-pipeline", Source: c.Preflight, Types: []string{resolverType}, When: c.When(c.Is("Kind", "PIPELINE")), Forbids: []string{"DataSourceName"}},
		{Name: "resolver-field", Source: c.Report("aws/aws-cdk#32848"), Types: []string{resolverType}, Across: namesAreInSchema,
			Says: "A resolver's `FieldName` occurs in its API's schema, where the template spells that out"},
		{Name: "function-version", Source: c.Preflight, Types: []string{graphQLFunctionType}, When: c.When(c.Set("RequestMappingTemplate"), c.Unset("Runtime")),
			Needs: []string{"FunctionVersion"}, Help: "add FunctionVersion: '2018-05-29'"},
		{Name: "schema-definition", Source: c.Preflight, Types: []string{graphQLSchemaType}, OneOf: []string{"Definition", "DefinitionS3Location"}},
		{Name: "default-action", Source: c.Preflight, Types: []string{graphQLAPIType}, When: c.When(c.Set("AdditionalAuthenticationProviders/*")),
			Key: "UserPoolConfig/DefaultAction", Refuses: []string{"DENY"}, Help: "write ALLOW"},
		{Name: "key-expiry", Source: c.Preflight, Types: []string{graphQLKeyType}, In: "Expires", Check: expiresInSeconds,
			Says: "An API key's `Expires` is a time in seconds since 1970"},
		{Name: "caller-credentials", Source: c.Report("aws-amplify/amplify-cli#308"), Types: []string{graphQLSourceType}, When: c.When(c.Holds("its API does not use AWS_IAM", lacksIAM)),
			Key: "DynamoDBConfig/UseCallerCredentials", Refuses: []string{"true"}},
	}
}

func expiresInSeconds(p c.Pass, expires eval.Value) {
	if seconds, known := expires.Float(); known && seconds > 0 && (seconds < 1e9 || seconds > 1e11) {
		p.Refuse(expires, "has Expires %s, which is no time of the coming year in seconds since 1970", expires).Help("write such a time, or remove Expires")
	}
}

func lacksIAM(p c.Pass, source eval.Value) eval.Truth {
	api, _ := p.Target(source.Get("ApiId"))
	if !api.Is(graphQLAPIType) {
		return eval.Maybe
	}
	isIAM := func(kind eval.Value) eval.Truth { return kind.Is("AWS_IAM") }
	return isIAM(api.Get("AuthenticationType")).Or(api.Get().AnyAt("AdditionalAuthenticationProviders/*/AuthenticationType", isIAM)).Not()
}

// namesAreInSchema looks for a field's name among all the words of the schema, so it needs no parser and misses a
// field that only another type has.
func namesAreInSchema(p c.Pass, resolvers []*stack.Resource) {
	wordsOf := map[*stack.Resource]map[string]bool{}
	for _, schema := range p.OfType(graphQLSchemaType) {
		api, _ := p.Target(schema.Get("ApiId"))
		definition, known := schema.Get("Definition").Literal()
		if _, twice := wordsOf[api]; twice || api == nil || !known || !strings.Contains(definition, "{") {
			wordsOf[api] = nil
			continue
		}
		wordsOf[api] = map[string]bool{}
		for _, word := range strings.FieldsFunc(definition, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
			wordsOf[api][word] = true
		}
	}
	for p.Owner = range stack.Existing(resolvers) {
		api, _ := p.Target(p.Owner.Get("ApiId"))
		field := p.Owner.Get("FieldName")
		if name, plain := p.PlainText(field); plain && wordsOf[api] != nil && !wordsOf[api][name] {
			p.Refuse(field, "is for the field %s, which the schema of %s lacks", name, api.ID).Help("add the field to the schema, or correct the name")
		}
	}
}
