package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"maps"
	"reflect"
	"slices"
	"strings"

	"phenoweave/wasm/dispatch"
)

var basicTypes = map[string]string{
	"string": "string", "bool": "boolean", "int": "number", "int8": "number", "int16": "number", "int32": "number", "int64": "number",
	"uint8": "number", "uint16": "number", "uint32": "number", "uint64": "number", "float32": "number", "float64": "number",
	"any": "unknown",
}

// scriptName avoids the names that TypeScript's own library takes.
func scriptName(goName string) string {
	if goName == "Error" {
		return "ErrorData"
	}
	return cmp.Or(basicTypes[goName], goName)
}

// types declares each exported type and untyped constant.
func (p *apiPackage) types() string {
	var text strings.Builder
	for _, c := range p.constants {
		fmt.Fprintf(&text, "export const %s = %s;\n", c.name, c.value)
	}
	for _, t := range p.declared {
		text.WriteString("\n" + comment("", t.doc) + declare(t))
	}
	return text.String()
}

func declare(t *declaredType) string {
	name := scriptName(t.name)
	if t.definition != nil {
		return fmt.Sprintf("export type %s = %s;\n", name, cmp.Or(strings.Join(t.members, " | "), typeOf(t.definition)))
	}
	if len(t.fields) == 0 {
		return fmt.Sprintf("export type %s = %s;\n", name, cmp.Or(strings.Join(t.bases, " & "), noArguments))
	}
	var fields strings.Builder
	for _, f := range t.fields {
		if f.optional {
			f.key += "?"
		}
		fmt.Fprintf(&fields, "%s  %s: %s;\n", comment("  ", f.doc), f.key, typeOf(f.goType))
	}
	if len(t.bases) > 0 {
		name += " extends " + strings.Join(t.bases, ", ")
	}
	return fmt.Sprintf("export interface %s {\n%s}\n", name, fields.String())
}

func typeOf(expression ast.Expr) string {
	switch goType := expression.(type) {
	case *ast.StarExpr:
		return typeOf(goType.X)
	case *ast.ArrayType:
		if isBytes(goType) {
			return "string"
		}
		if isPair(goType) {
			return fmt.Sprintf("[%s, %[1]s]", typeOf(goType.Elt))
		}
		return typeOf(goType.Elt) + "[]"
	case *ast.MapType:
		return "Record<string, " + typeOf(goType.Value) + ">"
	case *ast.Ident:
		return scriptName(goType.Name)
	default:
		return "unknown"
	}
}

func isPair(array *ast.ArrayType) bool {
	length, ok := array.Len.(*ast.BasicLit)
	return ok && length.Value == "2"
}

// isBytes finds what JSON holds as base64.
func isBytes(array *ast.ArrayType) bool {
	element, ok := array.Elt.(*ast.Ident)
	return ok && array.Len == nil && element.Name == "byte"
}

func comment(indent, doc string) string {
	if doc == "" {
		return ""
	}
	return indent + "/** " + strings.Join(strings.Fields(doc), " ") + " */\n"
}

const noArguments = "Record<string, never>"

func operations() string {
	var rows strings.Builder
	for _, name := range slices.Sorted(maps.Keys(dispatch.Operations)) {
		operation := dispatch.Operations[name]
		fmt.Fprintf(&rows, "  %s: { args: %s; result: %s };\n", name, nameOf(operation.Request), nameOf(operation.Result))
	}
	return "\n/** The engine's operations, by name. */\nexport interface Operations {\n" + rows.String() + "}\n"
}

func nameOf(t reflect.Type) string {
	if t.Kind() == reflect.Slice {
		return nameOf(t.Elem()) + "[]"
	}
	return cmp.Or(scriptName(t.Name()), noArguments)
}
