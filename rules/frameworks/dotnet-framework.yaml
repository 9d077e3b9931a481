# yaml-language-server: $schema=../../docs/pack.schema.json
# The application models of the .NET Framework, and those for Windows that followed them.
rules:
  - id: frameworks/aspnet-mvc
    field: stack.frameworks
    value: aspnet-mvc
    name: ASP.NET MVC
    url: https://learn.microsoft.com/aspnet/mvc
    signals: package:Microsoft.AspNet.Mvc or dotnet:System.Web.Mvc

  - id: frameworks/aspnet-web-api
    field: stack.frameworks
    value: aspnet-web-api
    name: ASP.NET Web API
    url: https://learn.microsoft.com/aspnet/web-api
    signals: package:Microsoft.AspNet.WebApi{,.Core} or dotnet:System.Web.Http

  - id: frameworks/classic-asp
    field: stack.frameworks
    value: classic-asp
    name: Classic ASP
    url: https://learn.microsoft.com/previous-versions/iis/6.0-sdk/ms526064(v=vs.90)
    signals: path:**/{global.asa,Global.asa,default.asp,Default.asp,index.asp}

  - id: frameworks/orleans
    field: stack.frameworks
    value: orleans
    name: Orleans
    url: https://learn.microsoft.com/dotnet/orleans
    signals: package:Microsoft.Orleans.{Server,Sdk} or dotnet:Orleans

  - id: frameworks/owin
    field: stack.libraries
    value: owin
    name: OWIN (Katana)
    url: https://learn.microsoft.com/aspnet/aspnet/overview/owin-and-katana
    signals: package:Microsoft.Owin or dotnet:{Owin,Microsoft.Owin}

  - id: frameworks/uwp
    field: stack.frameworks
    value: uwp
    name: Universal Windows Platform
    url: https://learn.microsoft.com/windows/uwp
    signals: dotnet:Windows.UI.Xaml

  - id: frameworks/wcf
    field: stack.frameworks
    value: wcf
    name: Windows Communication Foundation
    url: https://learn.microsoft.com/dotnet/framework/wcf
    signals:
      # Its feed classes serve any program that reads RSS.
      - dotnet:{System.ServiceModel,CoreWCF}[value!=*.Syndication]

  - id: frameworks/web-forms
    field: stack.frameworks
    value: web-forms
    name: ASP.NET Web Forms
    url: https://learn.microsoft.com/aspnet/web-forms
    signals:
      # Early MVC wrote its views in the same files.
      - used(path:**/*.{aspx,ascx}[file!=*Views/*]) and given(dotnet:System.Web.UI)
      - path:**/*.aspx.{cs,vb}

  - id: frameworks/winui
    field: stack.frameworks
    value: winui
    name: WinUI
    url: https://learn.microsoft.com/windows/apps/winui
    signals: dotnet:Microsoft.UI.Xaml

tests:
  - name: web-forms-with-a-service
    files:
      Orders.aspx: '<%@ Page Language="C#" %>'
      Orders.aspx.cs: "using System.Web.UI;\n"
      Stock.cs: "using System.ServiceModel;\n"
    expect: {levels: {web-forms: high, wcf: high}}
  - name: mvc-views-and-a-feed-reader
    files:
      Views/Home/Index.aspx: '<%@ Page Language="C#" %>'
      Home.cs: "using System.Web.Mvc;\nusing System.Web.UI;\nusing System.ServiceModel.Syndication;\n"
    expect: {asserted: [aspnet-mvc], not_asserted: [web-forms, wcf]}
