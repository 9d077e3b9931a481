# yaml-language-server: $schema=../../docs/pack.schema.json
# Routes and webhooks.
tests:
  - name: next-app-router-under-src
    why: Groups and slots add no segment, private folders are not routed, %5F escapes an underscore, and both catch-alls become a star.
    files:
      package.json: '{"dependencies": {"next": "16.1.0", "react": "19.2.0", "react-dom": "19.2.0"}}'
      src/app/layout.js: "export default function Layout({ children }) { return <html><body>{children}</body></html>; }\n"
      src/app/@panel/default.js: "export default function None() { return null; }\n"
      src/app/@panel/cart/page.js: "export default function Cart() { return null; }\n"
      src/app/(shop)/api/orders/[orderId]/route.js: |
        import { NextResponse } from 'next/server';
        export async function GET() { return NextResponse.json({}); }
      src/app/api/auth/[...all]/route.js: |
        const handle = () => new Response('ok');
        export { handle as GET, handle as POST };
      src/app/files/[[...path]]/route.js: "export const GET = () => new Response('ok');\n"
      src/app/%5Fstatus/route.js: "export const GET = () => new Response('ok');\n"
      src/app/api/_drafts/old/route.js: "export const GET = () => new Response('ok');\n"
    expect:
      project: {stack: nextjs-app-router}
      facts: {route: ['/api/orders/:orderId', '/api/auth/*', '/files/*', /_status]}
      no_facts: {route: [/api/_drafts/old, /api/old, '/(shop)/api/orders/:orderId', '/@panel/cart', '/%5Fstatus']}
  - name: next-root-pages-shadows-src
    why: src/pages is ignored when pages exists at the root; index adds no segment; basePath prefixes everything.
    files:
      package.json: '{"dependencies": {"next": "16.1.0", "react": "19.2.0", "react-dom": "19.2.0"}}'
      next.config.js: "module.exports = { basePath: '/shop' };\n"
      pages/api/orders/index.js: "export default function handler(req, res) { res.json([]); }\n"
      pages/api/orders/[id].js: "export default function handler(req, res) { res.json({}); }\n"
      src/pages/api/legacy.js: "export default function handler(req, res) { res.end(); }\n"
    expect:
      project: {stack: nextjs-pages-router}
      facts: {route: [/shop/api/orders, '/shop/api/orders/:id']}
      no_facts: {route: [/shop/api/orders/index, /shop/api/legacy, /api/legacy]}
  - name: express-4-mounts-and-patterns
    why: Mount prefixes cross files, a regex constraint is not part of the name, and one-argument get reads a setting.
    files:
      package.json: '{"dependencies": {"express": "^4.21.0"}}'
      app.js: |
        const express = require('express');
        const app = express();
        app.get('env');
        app.use('/api/users', require('./users'));
        app.get(['/up', '/ready'], (req, res) => res.end());
        app.get('/assets/*', (req, res) => res.end());
        module.exports = app;
      users.js: |
        const router = require('express').Router();
        router.get('/', (req, res) => res.json([]));
        router.route('/:id(\\d+)').get((req, res) => res.end()).delete((req, res) => res.end());
        module.exports = router;
    expect:
      facts: {route: [/api/users, '/api/users/:id', /up, /ready, '/assets/*']}
      no_facts: {route: [/env, '/:id', /api/users/]}
  - name: nest-global-prefix-and-uri-version
    why: The path is global prefix, version, controller, method; an excluded path loses only the global prefix.
    files:
      package.json: '{"dependencies": {"@nestjs/common": "^11.0.0", "@nestjs/core": "^11.0.0", "@nestjs/platform-express": "^11.0.0"}}'
      src/main.ts: |
        import { Module, VersioningType } from '@nestjs/common';
        import { NestFactory } from '@nestjs/core';
        import { HealthController, OrdersController } from './shop.controller';
        @Module({ controllers: [HealthController, OrdersController] })
        class AppModule {}
        async function bootstrap() {
          const app = await NestFactory.create(AppModule);
          app.setGlobalPrefix('api', { exclude: ['health'] });
          app.enableVersioning({ type: VersioningType.URI });
          await app.listen(3000);
        }
        bootstrap();
      src/shop.controller.ts: |
        import { Controller, Get, Post } from '@nestjs/common';
        @Controller({ path: 'orders', version: '2' })
        export class OrdersController {
          @Post() create() {}
          @Get(':id') one() {}
        }
        @Controller('health')
        export class HealthController {
          @Get() check() {}
        }
    expect:
      project: {stack: nestjs}
      facts: {route: [/api/v2/orders, '/api/v2/orders/:id', /health]}
      no_facts: {route: [/orders, /api/orders, /api/health]}
  - name: hono-base-path-and-sub-app
    why: route mounts an app rather than declaring a path, braces hold a regex, and c.get reads a context variable.
    files:
      package.json: '{"type": "module", "dependencies": {"hono": "^4.6.0"}}'
      src/index.ts: |
        import { Hono } from 'hono';
        const orders = new Hono()
          .get('/:id{[0-9]+}', (c) => c.json(c.get('user')))
          .on(['PUT', 'PATCH'], '/:id/note', (c) => c.text('ok'));
        const app = new Hono().basePath('/api');
        app.route('/orders', orders);
        export default app;
    expect:
      project: {stack: hono}
      facts: {route: ['/api/orders/:id', '/api/orders/:id/note']}
      no_facts: {route: [/user, /api/user, '/:id', '/orders/:id']}
  - name: fastapi-prefixes-add-up
    why: The router's prefix and the include prefix both apply, the path converter is a catch-all, and app.webhooks describes outgoing calls.
    files:
      requirements.txt: "fastapi>=0.115\n"
      app/__init__.py: ''
      app/main.py: |
        from fastapi import FastAPI
        from .items import router as items_router
        app = FastAPI()
        app.include_router(items_router, prefix="/v1")
        @app.webhooks.post("item-sold")
        def item_sold(): ...
      app/items.py: |
        from fastapi import APIRouter
        router = APIRouter(prefix="/items")
        @router.get("")
        def index(): ...
        @router.get("/{item_id}/files/{rest:path}")
        def files(item_id: int, rest: str): ...
    expect:
      facts: {route: [/v1/items, '/v1/items/:item_id/files/*']}
      no_facts: {route: [/items, /item-sold]}
  - name: django-include-regex-and-drf-router
    why: include joins prefixes across modules, named groups become parameters, and a DRF registration expands to list and detail.
    files:
      requirements.txt: "Django>=5.2\ndjangorestframework\n"
      config/settings.py: "ROOT_URLCONF = 'config.urls'\nINSTALLED_APPS = ['django.contrib.auth', 'django.contrib.contenttypes', 'rest_framework', 'shop']\n"
      config/urls.py: |
        from django.urls import include, path
        urlpatterns = [path("shop/", include("shop.urls"))]
      shop/views.py: |
        from django.contrib.auth.models import User
        from rest_framework import viewsets
        def page(request, **kwargs): ...
        class BuyerViewSet(viewsets.ModelViewSet):
            queryset = User.objects.all()
      shop/urls.py: |
        from django.urls import include, path, re_path
        from rest_framework.routers import SimpleRouter
        from . import views
        router = SimpleRouter()
        router.register("buyers", views.BuyerViewSet)
        urlpatterns = [
            path("orders/<uuid:key>/", views.page),
            re_path(r"^archive/(?P<year>[0-9]{4})/$", views.page),
            path("api/", include(router.urls)),
        ]
    expect:
      facts: {route: ['/shop/orders/:key', '/shop/archive/:year', /shop/api/buyers, '/shop/api/buyers/:pk']}
      no_facts: {route: ['/orders/:key', /buyers]}
  - name: laravel-11-api-prefix-and-resources
    why: The prefix is set in bootstrap/app.php, resource parameters are singular nouns, and apiResource has no form pages.
    files:
      composer.json: '{"require": {"laravel/framework": "^12.0"}}'
      bootstrap/app.php: |
        <?php
        use Illuminate\Foundation\Application;
        return Application::configure(basePath: dirname(__DIR__))
            ->withRouting(api: __DIR__.'/../routes/api.php', apiPrefix: 'api/v2')
            ->create();
      routes/api.php: |
        <?php
        use App\Http\Controllers\OrderController;
        use Illuminate\Support\Facades\Route;
        Route::apiResource('orders', OrderController::class);
        Route::prefix('staff')->name('internal.')->group(function () {
            Route::get('shops/{shop:slug}', fn () => []);
        });
    expect:
      facts: {route: [/api/v2/orders, '/api/v2/orders/:order', '/api/v2/staff/shops/:shop']}
      no_facts: {route: [/orders, /api/orders, /api/v2/orders/create, '/api/v2/orders/:order/edit']}
  - name: rails-resources-and-scopes
    why: namespace adds a segment and scope module does not; nesting renames the parent's id; a singular resource has none.
    files:
      Gemfile: "source 'https://rubygems.org'\ngem 'rails', '~> 8.0'\n"
      config/application.rb: "require 'rails/all'\nmodule Shop\n  class Application < Rails::Application\n  end\nend\n"
      config/routes.rb: |
        Rails.application.routes.draw do
          namespace :api do
            resources :orders, only: %i[index show] do
              post :refund, on: :member
              resources :notes, only: :index
            end
          end
          scope module: :account do
            resource :profile, only: :show
          end
          get "guides/*page", to: "guides#show"
        end
    expect:
      facts: {route: [/api/orders, '/api/orders/:id', '/api/orders/:id/refund', '/api/orders/:order_id/notes', /profile, '/guides/*']}
      no_facts: {route: [/api/orders/new, /account/profile, '/profile/:id', /profiles]}
  - name: gin-groups-follow-variables
    why: The prefix belongs to the group variable, not to the braces around the call, and c.Get reads a context key.
    files:
      go.mod: "module example.com/shop\n\ngo 1.24\n\nrequire github.com/gin-gonic/gin v1.10.0\n"
      main.go: |
        package main

        import "github.com/gin-gonic/gin"

        func handle(c *gin.Context) { c.Get("user") }

        func main() {
          r := gin.Default()
          v1 := r.Group("/v1")
          {
            orders := v1.Group("orders")
            orders.GET("", handle)
            orders.Handle("PUT", "/:id", handle)
            r.GET("/files/*name", handle)
          }
          r.Run()
        }
    expect:
      project: {stack: go-gin}
      facts: {route: [/v1/orders, '/v1/orders/:id', '/files/*']}
      no_facts: {route: ['/v1/files/*', /user, /PUT]}
  - name: aspnet-tokens-and-absolute-templates
    why: Tokens expand to the class name, a leading slash drops the controller's prefix, and MapGroup prefixes minimal routes.
    files:
      Shop.csproj: '<Project Sdk="Microsoft.NET.Sdk.Web"><PropertyGroup><TargetFramework>net10.0</TargetFramework><ImplicitUsings>enable</ImplicitUsings></PropertyGroup></Project>'
      Program.cs: |
        var builder = WebApplication.CreateBuilder(args);
        builder.Services.AddControllers();
        var app = builder.Build();
        app.MapControllers();
        var files = app.MapGroup("/files");
        files.MapGet("/{**path}", (string path) => path);
        app.Run();
      OrdersController.cs: |
        using Microsoft.AspNetCore.Mvc;
        [ApiController]
        [Route("api/[controller]")]
        public class OrdersController : ControllerBase
        {
            [HttpGet("{id:int}")] public int One(int id) => id;
            [HttpPost("/checkout")] public int Pay() => 1;
        }
    expect:
      project: {stack: dotnet}
      facts: {route: ['/api/Orders/:id', /checkout, '/files/*']}
      no_facts: {route: [/api/Orders/checkout]}
