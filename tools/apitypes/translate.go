package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"strings"
)

const header = "// Code generated from core/api by `make types`. DO NOT EDIT.\n"

// renamed avoids the names that TypeScript's own library takes.
var renamed = map[string]string{"Error": "ErrorData"}

var basicTypes = map[string]string{
	"string": "string", "bool": "boolean", "int": "number", "int32": "number", "int64": "number",
	"uint32": "number", "float32": "number", "float64": "number",
}

type translator struct {
	strings.Builder
	// members has the constants of each string type.
	members map[string][]string
}

// translate gives a declaration for each exported type and untyped constant of the package in dir.
func translate(dir string) (string, error) {
	declarations, err := readDeclarations(dir)
	if err != nil {
		return "", err
	}
	t := translator{members: map[string][]string{}}
	t.WriteString(header)
	for _, declaration := range declarations {
		if declaration.Tok == token.CONST {
			t.constants(declaration)
		}
	}
	for _, declaration := range declarations {
		if spec, ok := declaration.Specs[0].(*ast.TypeSpec); ok && spec.Name.IsExported() {
			t.WriteString("\n" + comment("", declaration.Doc))
			t.declareType(spec)
		}
	}
	return t.String(), nil
}

func readDeclarations(dir string) ([]*ast.GenDecl, error) {
	paths, err := filepath.Glob(filepath.Join(dir, "*.go"))
	if err != nil || len(paths) == 0 {
		return nil, fmt.Errorf("no Go files in %s", dir)
	}
	var declarations []*ast.GenDecl
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
		if err != nil {
			return nil, err
		}
		for _, declaration := range file.Decls {
			if general, ok := declaration.(*ast.GenDecl); ok {
				declarations = append(declarations, general)
			}
		}
	}
	return declarations, nil
}

func (t *translator) constants(declaration *ast.GenDecl) {
	for _, spec := range declaration.Specs {
		constant := spec.(*ast.ValueSpec)
		if len(constant.Values) != 1 || !constant.Names[0].IsExported() {
			continue
		}
		literal, ok := constant.Values[0].(*ast.BasicLit)
		if !ok {
			continue
		}
		if named, ok := constant.Type.(*ast.Ident); ok {
			t.members[named.Name] = append(t.members[named.Name], literal.Value)
		} else {
			fmt.Fprintf(t, "export const %s = %s;\n", constant.Names[0].Name, literal.Value)
		}
	}
}

func (t *translator) declareType(spec *ast.TypeSpec) {
	name := typeName(spec.Name)
	structure, ok := spec.Type.(*ast.StructType)
	if !ok {
		definition := strings.Join(t.members[spec.Name.Name], " | ")
		if definition == "" {
			definition = typeName(spec.Type)
		}
		fmt.Fprintf(t, "export type %s = %s;\n", name, definition)
		return
	}
	var bases, fields []string
	for _, field := range structure.Fields.List {
		if len(field.Names) == 0 {
			bases = append(bases, typeName(field.Type))
		} else if field.Tag != nil {
			fields = append(fields, declareField(field))
		}
	}
	switch {
	case len(fields) == 0:
		fmt.Fprintf(t, "export type %s = %s;\n", name, strings.Join(bases, " & "))
	case len(bases) == 0:
		fmt.Fprintf(t, "export interface %s {\n%s}\n", name, strings.Join(fields, ""))
	default:
		fmt.Fprintf(t, "export interface %s extends %s {\n%s}\n", name, strings.Join(bases, ", "), strings.Join(fields, ""))
	}
}

func declareField(field *ast.Field) string {
	key, options, _ := strings.Cut(reflect.StructTag(strings.Trim(field.Tag.Value, "`")).Get("json"), ",")
	if key == "-" {
		return ""
	}
	if strings.HasPrefix(options, "omit") {
		key += "?"
	}
	return fmt.Sprintf("%s  %s: %s;\n", comment("  ", field.Doc), key, typeName(field.Type))
}

func typeName(expression ast.Expr) string {
	switch goType := expression.(type) {
	case *ast.StarExpr:
		return typeName(goType.X)
	case *ast.ArrayType:
		element := typeName(goType.Elt)
		if length, ok := goType.Len.(*ast.BasicLit); ok && length.Value == "2" {
			return "[" + element + ", " + element + "]"
		}
		return element + "[]"
	case *ast.MapType:
		return "Record<string, " + typeName(goType.Value) + ">"
	case *ast.Ident:
		if basic, ok := basicTypes[goType.Name]; ok {
			return basic
		}
		if other, ok := renamed[goType.Name]; ok {
			return other
		}
		return goType.Name
	default:
		return "unknown"
	}
}

func comment(indent string, doc *ast.CommentGroup) string {
	if doc == nil {
		return ""
	}
	return indent + "/** " + strings.Join(strings.Fields(doc.Text()), " ") + " */\n"
}
